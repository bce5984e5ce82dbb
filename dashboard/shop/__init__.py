"""The Purble Shop pages."""
