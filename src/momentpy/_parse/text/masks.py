"""Text with every digit as 1, which is all that its layout depends on."""

MASK = bytes.maketrans(b"0123456789", b"1111111111")


def as_ones(text: str) -> str:
    return text.translate(MASK[:128])
