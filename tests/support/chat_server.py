"""An OpenAI-compatible server on loopback, which counts what it is asked."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def report_in(body):
    return json.loads(body["messages"][1]["content"].splitlines()[0])


def completion(text):
    return 200, {}, {"choices": [{"message": {"content": text}}], "usage": {"total_tokens": 9}}


def order_incoming(body):
    return completion(json.dumps({"quantity": report_in(body)["incoming"]}))


class ChatServer(ThreadingHTTPServer):
    """`answer` takes a request's body, and gives the status, the headers and the document."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.answer = order_incoming
        self.bodies, self.headers, self.times = [], [], []
        self.lock, self.busy, self.most_busy = threading.Lock(), 0, 0
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, request, client_address):
        """Clients time out and are killed on purpose."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.bodies.append(body)
            server.headers.append(dict(self.headers))
            server.times.append(time.monotonic())
            server.busy += 1
            server.most_busy = max(server.most_busy, server.busy)
        found = self.path == "/v1/chat/completions"
        status, headers, document = server.answer(body) if found else (404, {}, "no such path")
        with server.lock:
            server.busy -= 1
        data = json.dumps(document).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(data)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass
