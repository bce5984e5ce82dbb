"""What every page is made of: its frame, controls, pictures, tables and charts."""
