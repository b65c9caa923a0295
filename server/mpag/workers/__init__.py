"""Work in other processes, where code that hangs or crashes can be ended."""
