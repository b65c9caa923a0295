"""Between protocol messages and the product's own types."""
