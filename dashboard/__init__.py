"""The two front ends: the Streamlit pages and the command line. Nothing here is a public name."""
