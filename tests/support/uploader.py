"""A visitor without a browser who also uploads and downloads, as the browser would."""

import re
from contextlib import contextmanager

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.support.pages import words

PATIENCE = 300  # Seconds. It only keeps a broken run from hanging.


@contextmanager
def uploader(url):
    address = url.replace("http", "ws", 1) + "/_stcore/stream"
    with (
        connect(address, max_size=None, proxy=None, open_timeout=120, ping_interval=None) as socket,
        requests.Session() as http,
    ):
        http.trust_env = False
        yield Uploader(url, socket, http)


class Uploader:
    """After each step it has the page's `answer` and `alerts`, and the `query` of its address.

    A report that all went well is no alert.
    """

    def __init__(self, url, socket, http):
        self._url, self._socket, self._http = url, socket, http
        self._route = self.query = ""

    def open(self, link):
        self.begin_opening(link)
        return self.drawn()

    def begin_opening(self, link):
        self._route, _, self.query = link.partition("?")
        self._send(BackMsg())

    def upload(self, name, content):
        self.begin_upload(name, content)
        return self.drawn()

    def begin_upload(self, name, content):
        self._http.get(f"{self._url}/_stcore/health")  # For the cookie against forged requests.
        path = f"/_stcore/upload_file/{self._session}/{self._box}"
        token = {"X-Xsrftoken": self._http.cookies["_streamlit_xsrf"]}
        sent = self._http.put(self._url + path, files={"file": (name, content)}, headers=token)
        sent.raise_for_status()
        request = BackMsg()
        box = request.rerun_script.widget_states.widgets.add(id=self._box)
        box.file_uploader_state_value.uploaded_file_info.add(name=name, file_id=self._box)
        self._send(request)

    def open_a_menu(self):
        """The page's first “Download” menu."""
        request = BackMsg()
        request.rerun_script.widget_states.widgets.add(id=self._menus[0], bool_value=True)
        self._send(request)
        return self.drawn()

    def download_all(self):
        """None stands for a file that the server did not make, as when it is busy."""
        return [self._download(file_id) for file_id in self._downloads]

    def _download(self, file_id):
        request = BackMsg()
        request.backend_operation_request.session_id = self._session
        request.backend_operation_request.deferred_file.file_id = file_id
        self._socket.send(request.SerializeToString())
        while not (message := self._receive()).HasField("backend_operation_response"):
            pass
        response = message.backend_operation_response
        if response.error_msg:
            return None
        file = self._http.get(self._url + response.deferred_file.url)
        file.raise_for_status()
        return file.content

    def _send(self, request):
        request.rerun_script.page_name = self._route
        request.rerun_script.query_string = self.query
        self._socket.send(request.SerializeToString())

    def drawn(self):
        self.answer, self.alerts = None, []
        self._downloads, self._menus = [], []
        while True:
            message = self._receive()
            self._note(message)
            is_end = message.HasField("script_finished")
            if is_end and message.script_finished != message.FINISHED_EARLY_FOR_RERUN:
                return self

    def _receive(self):
        return ForwardMsg.FromString(self._socket.recv(timeout=PATIENCE))

    def _note(self, message):
        element = message.delta.new_element
        if message.HasField("new_session"):
            self._session = message.new_session.initialize.session_id
        if message.HasField("page_info_changed"):
            self.query = message.page_info_changed.query_string
        if found := re.search(r'<div class="answer".*?</div>', element.html.body, re.DOTALL):
            self.answer = words(found[0])
        if message.delta.add_block.popover.label == "Download":
            self._menus.append(message.delta.add_block.popover.id)
        match element.WhichOneof("type"):
            case "alert" | "exception" if element.alert.format != element.alert.SUCCESS:
                self.alerts.append(element.alert.body or element.exception.message)
            case "file_uploader":
                self._box = element.file_uploader.id
            case "download_button" if not element.download_button.disabled:
                self._downloads.append(element.download_button.deferred_file_id)
