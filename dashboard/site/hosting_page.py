"""/hosting: how to give the dashboard an address that friends can open."""

import streamlit as st

from dashboard.state.links import State

WAYS = """
#### For anyone, free

1. Put the folder that this dashboard runs from in a repository of your own on GitHub, or fork the
   one that it came from.
2. Sign in to [Streamlit Community Cloud](https://share.streamlit.io) with that account, and choose
   **Create app**.
3. Name the repository, and give `dashboard/app.py` as the main file.
4. Under **Advanced settings**, choose Python 3.11 or later. Then press **Deploy**.

Any games that you put in the repository are open to every visitor, with their players’ names.

#### For friends on your Wi-Fi

1. Stop the dashboard, and start it again from its folder with the command below.
2. Find this computer’s IP address in its Wi-Fi settings. It looks like `192.168.1.20`.
3. Open the dashboard with that in place of `localhost`, keeping the `:8501` or other number after
   it. Links that you share from there work on that network.
"""
COMMAND = "python3 -m dashboard serve --address 0.0.0.0"
WITH_PREVIEWS = """
#### With each link’s answer shown in the chat

Run the project’s `Dockerfile` on a server, or as a Hugging Face Space, which needs a paid plan.

The file `docs/hosting.md` in the project’s folder has every step, and says how to add a club’s
games.
"""


def show(state: State) -> None:
    st.markdown(WAYS)
    st.code(COMMAND, language=None, wrap_lines=True)
    st.markdown(WITH_PREVIEWS)
