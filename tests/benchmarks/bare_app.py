"""The yardstick: a Streamlit page with one slider and one Altair chart."""

import altair as alt
import pandas as pd
import streamlit as st

st.title("Bare")
power = st.slider("Power", 1, 100, 40)
rows = pd.DataFrame({"x": range(50), "y": [x ** (power / 50) for x in range(50)]})
st.altair_chart(alt.Chart(rows).mark_line().encode(x="x", y="y"), width="stretch")
