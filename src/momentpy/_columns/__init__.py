"""Reading a column as a whole: the patterns that its rows show, and then the rows."""
