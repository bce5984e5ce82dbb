"""Keeps Streamlit from contacting other hosts."""

from streamlit import net_util

LOOKUPS = ("get_external_ip", "get_internal_ip")


def stay_offline() -> None:
    """Stop Streamlit looking up this machine's address, for which it has no setting.

    It would ask an outside service whenever a connection came from an origin it did not know.
    """
    for name in LOOKUPS:
        getattr(net_util, name)  # Fail if it has moved, or we would patch nothing in silence.
        setattr(net_util, name, lambda: None)
