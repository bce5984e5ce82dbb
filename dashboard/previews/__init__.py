"""What a link shows in a chat, and in the browser until Streamlit has loaded."""
