"""A visitor without a browser, who speaks Streamlit's protocol to a real server."""

import re
from contextlib import contextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.support.pages import words


@contextmanager
def visitor(url):
    """Gives a function from a link to its answer and its alerts."""
    address = url.replace("http", "ws", 1) + "/_stcore/stream"
    with connect(
        address, max_size=None, proxy=None, open_timeout=120, ping_interval=None
    ) as socket:
        yield lambda link: _ask(socket, link)


def _ask(socket, link):
    request, answer, alerts = BackMsg(), None, []
    request.rerun_script.page_name, _, request.rerun_script.query_string = link.partition("?")
    socket.send(request.SerializeToString())
    while True:
        message = ForwardMsg.FromString(socket.recv(timeout=180))
        element = message.delta.new_element
        if found := re.search(r'<div class="answer".*?</div>', element.html.body, re.DOTALL):
            answer = words(found[0])
        if element.WhichOneof("type") in ("alert", "exception"):
            alerts.append(element.alert.body or element.exception.message)
        if (
            message.HasField("script_finished")
            and message.script_finished != message.FINISHED_EARLY_FOR_RERUN
        ):
            return answer, alerts


def ask(url, link):
    with visitor(url) as look:
        return look(link)
