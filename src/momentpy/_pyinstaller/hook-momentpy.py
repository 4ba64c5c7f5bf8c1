"""What PyInstaller cannot see: modules that are imported by name, and the locales' files."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# A program imports the integrations that it uses. All of them would bring pandas and Django along.
_LEFT_OUT = ("momentpy.contrib", "momentpy._cli", "momentpy.__main__", "momentpy._pyinstaller")

hiddenimports = [
    *collect_submodules("momentpy", lambda name: not name.startswith(_LEFT_OUT)),
    "tzdata",  # The machine that runs the program may have no zones of its own.
]
datas = collect_data_files("momentpy._locale_data")
