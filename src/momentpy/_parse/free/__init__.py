"""Text with no pattern: text -> tokens (`lexer`) -> roles (`outlines`) -> a date (`reader`)."""
