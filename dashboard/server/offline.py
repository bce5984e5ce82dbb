"""Keeps Streamlit from contacting other hosts."""

from streamlit import net_util


def stay_offline() -> None:
    """Stop Streamlit looking up this machine's address, for which it has no setting.

    It would ask an outside service whenever a connection came from an origin it did not know.
    """
    for name in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, name, lambda: None)
