"""A visitor without a browser, who speaks Streamlit's protocol to a real server."""

import re
from contextlib import contextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.support.pages import words


def _connected(url):
    address = url.replace("http", "ws", 1) + "/_stcore/stream"
    return connect(
        address, max_size=None, max_queue=None, proxy=None, open_timeout=120, ping_interval=None
    )


def _send(socket, link):
    request = BackMsg()
    request.rerun_script.page_name, _, request.rerun_script.query_string = link.partition("?")
    socket.send(request.SerializeToString())


@contextmanager
def visitor(url):
    """Gives a function from a link to its answer and its alerts."""
    with _connected(url) as socket:
        yield lambda link: _ask(socket, link)


@contextmanager
def begun(url, link):
    """A visitor who opens a link, and closes it at the end of the block, drawn or not."""
    with _connected(url) as socket:
        _send(socket, link)
        yield


def _ask(socket, link):
    _send(socket, link)
    answer, alerts = None, []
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
