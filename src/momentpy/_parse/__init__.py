"""Reading dates. Each reader turns text into captures, and `resolve` makes a datetime of them."""
