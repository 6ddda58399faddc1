"""A small client for `scurry lsp`, for the tests and the benchmark."""

import json
import subprocess
from pathlib import Path
from typing import Any

CAPABILITIES = {
    "textDocument": {
        "hover": {"contentFormat": ["markdown"]},
        "publishDiagnostics": {"relatedInformation": True},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
    }
}


class Refused(Exception):
    def __init__(self, error: dict[str, Any]) -> None:
        super().__init__(error["message"])
        self.code: int = error["code"]


def framed(body: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n" % len(body) + body


def position_after(text: str) -> dict[str, int]:
    return {"line": text.count("\n"), "character": len(text.rpartition("\n")[2].encode("utf-16-le")) // 2}


class Client:
    def __init__(self, scurry: str | Path, capabilities: dict[str, Any] | None = CAPABILITIES) -> None:
        """Without capabilities, the server is not initialised."""
        self.process = subprocess.Popen([scurry, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin is not None and self.process.stdout is not None
        self.input, self.output = self.process.stdin, self.process.stdout
        self.diagnostics: dict[str, list[dict[str, Any]]] = {}
        self.log: list[str] = []
        self.count = 0
        if capabilities is not None:
            self.request("initialize", {"capabilities": capabilities})
            self.notify("initialized", {})

    def write(self, data: bytes) -> None:
        self.input.write(data)
        self.input.flush()

    def send(self, **message: Any) -> None:
        self.write(framed(json.dumps({"jsonrpc": "2.0", **message}, ensure_ascii=False).encode()))

    def notify(self, method: str, params: Any) -> None:
        self.send(method=method, params=params)

    def receive(self) -> dict[str, Any]:
        header = self.output.readline()
        if not header.startswith(b"Content-Length: ") or self.output.readline() != b"\r\n":
            raise ConnectionError(f"the server said {header!r}")
        message: dict[str, Any] = json.loads(self.output.read(int(header.split()[1])))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"]
        elif message.get("method") == "window/logMessage":
            self.log.append(message["params"]["message"])
        return message

    def response(self) -> dict[str, Any]:
        while "method" in (message := self.receive()):
            pass
        return message

    def request(self, method: str, params: Any = None) -> Any:
        self.count += 1
        self.send(id=self.count, method=method, params=params)
        message = self.response()
        assert message["id"] == self.count, message
        if "error" in message:
            raise Refused(message["error"])
        return message["result"]

    def open(self, uri: str, text: str) -> None:
        document = {"uri": uri, "languageId": "hamsterspeak", "version": 0, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})

    def change(self, uri: str, change: dict[str, Any]) -> None:
        self.count += 1
        self.notify(
            "textDocument/didChange", {"textDocument": {"uri": uri, "version": self.count}, "contentChanges": [change]}
        )

    def ask(self, feature: str, uri: str, position: dict[str, int], **more: Any) -> Any:
        return self.request(f"textDocument/{feature}", {"textDocument": {"uri": uri}, "position": position, **more})

    def await_diagnostics(self, uri: str) -> list[dict[str, Any]]:
        while self.receive().get("params", {}).get("uri") != uri:
            pass
        return self.diagnostics[uri]

    def close(self) -> int:
        self.input.close()
        self.output.read()
        self.output.close()
        return self.process.wait()
