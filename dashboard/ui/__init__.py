"""What pages and pictures are made of: words, HTML, charts and the palette."""
