"""What every page is made of: words, HTML, pictures, the chart theme and the palette."""
