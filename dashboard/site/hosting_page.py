"""/hosting: how to give the dashboard an address that friends can open."""

import streamlit as st

from dashboard.state.links import State

WAYS = """
#### For anyone, free

1. Put a copy of this project in a repository of your own on GitHub.
2. Sign in to [Streamlit Community Cloud](https://share.streamlit.io) with that account, and choose
   **Create app**.
3. Name the repository, give `dashboard/app.py` as the main file, and choose **Deploy**.

#### For friends on your Wi-Fi

Start the dashboard like this. Then open it by this computer’s address on that network, in place of
`localhost`.

```text
tabletop-odds serve --address 0.0.0.0
```

#### With each link’s answer shown in the chat

Run the project’s `Dockerfile` on a server, or as a Hugging Face Space, which needs a paid plan.

The project’s `docs/hosting.md` has every step, and says how to add a club’s games.
"""


def show(state: State) -> None:
    st.markdown(WAYS)
