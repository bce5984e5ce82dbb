"""/hosting: how to give the dashboard an address that friends can open."""

import streamlit as st

from dashboard.state.links import State

FOR_FREE = """
#### On the internet, for free

1. Put the folder that this dashboard runs from in a repository of your own on GitHub, or fork the
   one that it came from.
2. Sign in to [Streamlit Community Cloud](https://share.streamlit.io) with that account, and choose
   **Create app**.
3. Name the repository, and give `dashboard/app.py` as the main file.
4. Under **Advanced settings**, choose a Python from 3.11 to 3.14. Then press **Deploy**.

That host collects its own usage statistics. If you add a club’s games to the repository, every
visitor can see them and their players’ names.
"""
ON_WIFI = """
1. Stop the dashboard, and start it again from its folder with the command below.
2. Find this computer’s IP address in its Wi-Fi settings. It looks like `192.168.1.20`.
3. Open the dashboard with that address in place of `localhost`, as in `192.168.1.20:8501`. The
   links that you then share work for anyone on the same Wi-Fi.
"""
COMMAND = "python3 -m dashboard serve --address 0.0.0.0"
WITH_PREVIEWS = """
A chat app can show a link’s answer and picture before anyone opens it. For that, run the project’s
`Dockerfile` on a server, or as a Hugging Face Space, which needs a paid plan.

The file `docs/hosting.md` in the project’s folder has every step, and says how to add a club’s
games.
"""


def show(state: State) -> None:
    st.markdown(FOR_FREE)
    with st.expander("On your own Wi-Fi"):
        st.markdown(ON_WIFI)
        st.code(COMMAND, language=None, wrap_lines=True)
    st.expander("With previews in chat apps").markdown(WITH_PREVIEWS)
