"""The server's life cycle, and its answers to bad messages. Usage: protocol.py SCURRY"""

import json
import sys
import unittest
from pathlib import Path

from client import Client, Refused, framed

SCURRY = sys.argv.pop(1)
URI = "untitled:Untitled-1"
START = {"line": 0, "character": 0}


class BadMessages(unittest.TestCase):
    def setUp(self):
        self.client = Client(SCURRY)
        self.client.open(URI, "script, main (wait(1))")

    def tearDown(self):
        hover = self.client.ask("hover", URI, {"line": 0, "character": 15})
        self.assertIn("wait(", hover["contents"]["value"])
        self.client.close()

    def error_for(self, data):
        self.client.write(data)
        response = self.client.response()
        return response["id"], response["error"]["code"]

    def test_bad_frames(self):
        body = b'{"jsonrpc":"2.0","id":1,"method":"shutdown"}'
        for data in (
            framed(b"{nonsense"),
            framed(b""),
            framed(b'"\xff"'),
            framed(b"[1e999]"),
            framed(b"[" * 100_000 + b"]" * 100_000),
            b"Content-Type: text\r\n\r\n" + body,
            b"Content-Length: many\r\n\r\n" + body,
            b"Content-Length: -5\r\n\r\n" + body,
            b"Content-Length: 67108865\r\n\r\n" + body * 1000,
            b"Content-Length: 99999999999999999999999\r\n\r\n" + body,
            b"Content-Length: 10\r\n\r\n" + body,
        ):
            with self.subTest(data[:40]):
                self.assertEqual(self.error_for(data), (None, -32700))
                self.assertEqual(self.client.request("workspace/symbol", {"query": "main"})[0]["name"], "main")

    def test_other_headers_and_spellings(self):
        body = b'{"jsonrpc":"2.0","id":"a","method":"workspace/symbol","params":{"query":"%s"}}' % (b'[\\"' * 200)
        self.client.write(b"Content-Type: application/vscode-jsonrpc; charset=utf8\r\n")
        self.client.write(b"content-length:%d\n\n" % len(body) + body)
        self.assertEqual(self.client.response(), {"jsonrpc": "2.0", "id": "a", "result": []})

    def test_json_that_is_no_request(self):
        for message, expected_id in (
            ([], None),
            (7, None),
            ({}, None),
            ({"jsonrpc": "2.0", "id": 4}, 4),
            ({"jsonrpc": "1.0", "id": 4, "method": "shutdown"}, 4),
            ({"jsonrpc": "2.0", "id": 4, "method": 5}, 4),
            ({"jsonrpc": "2.0", "id": [], "method": "shutdown"}, None),
        ):
            with self.subTest(message):
                self.assertEqual(self.error_for(framed(json.dumps(message).encode())), (expected_id, -32600))

    def test_bad_requests(self):
        document = {"textDocument": {"uri": URI}}
        for method, params, code in (
            ("textDocument/dance", {}, -32601),
            ("$/anything", {}, -32601),
            ("initialize", {"capabilities": {}}, -32600),
            ("textDocument/hover", None, -32602),
            ("textDocument/hover", [], -32602),
            ("textDocument/hover", document, -32602),
            ("textDocument/hover", {"textDocument": {"uri": 1}, "position": START}, -32602),
            ("textDocument/hover", document | {"position": {"line": -1, "character": 0}}, -32602),
            ("textDocument/hover", document | {"position": {"line": 2**64 - 1, "character": 0}}, -32602),
            ("textDocument/rename", document | {"position": START, "newName": 3}, -32602),
            ("textDocument/hover", {"textDocument": {"uri": "untitled:never opened"}, "position": START}, -32803),
        ):
            with self.subTest((method, params)), self.assertRaises(Refused) as refusal:
                self.client.request(method, params)
            self.assertEqual(refusal.exception.code, code)

    def test_bad_notifications_are_logged_and_change_nothing(self):
        self.client.notify("$/cancelRequest", {"id": 1})
        self.client.send(id=99, result=None)
        self.client.notify("textDocument/didOpen", {})
        self.client.change("untitled:other", {"text": ""})
        self.client.change(URI, {"range": {"start": {"line": 0, "character": 5}, "end": START}, "text": "x"})
        self.assertIsNone(self.client.ask("hover", URI, {"line": 9999, "character": 9999}))
        self.assertEqual(len(self.client.log), 3, self.client.log)


class LifeCycle(unittest.TestCase):
    def code_of(self, client, method):
        with self.assertRaises(Refused) as refusal:
            client.request(method, {"query": ""})
        return refusal.exception.code

    def test_in_order(self):
        client = Client(SCURRY, None)
        client.open(URI, "script, dropped ()")
        self.assertEqual(self.code_of(client, "workspace/symbol"), -32002)
        capabilities = client.request("initialize", {"capabilities": {"textDocument": None}})["capabilities"]
        self.assertIs(capabilities["renameProvider"], True)
        self.assertEqual(client.request("workspace/symbol", {"query": ""}), [])
        self.assertIsNone(client.request("shutdown"))
        self.assertEqual(self.code_of(client, "workspace/symbol"), -32600)
        client.notify("exit", None)
        self.assertEqual(client.process.wait(), 0)
        client.close()

    def test_exit_without_shutdown(self):
        client = Client(SCURRY)
        client.notify("exit", None)
        self.assertEqual(client.process.wait(), 1)
        client.close()

    def test_input_that_ends_in_a_message(self):
        client = Client(SCURRY)
        client.write(b'Content-Length: 50\r\n\r\n{"jsonrpc"')
        self.assertEqual(client.close(), 1)

    def test_asks_to_hear_of_changed_files(self):
        client = Client(SCURRY, {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}})
        self.assertEqual(client.receive()["params"]["registrations"][0]["method"], "workspace/didChangeWatchedFiles")
        client.close()

    def test_a_session_sent_all_at_once(self):
        client = Client(SCURRY, None)
        lines = Path(__file__).with_name("session.lsp.txt").read_bytes().splitlines()
        client.write(b"".join(map(framed, lines)))
        for request in filter(lambda message: "id" in message, map(json.loads, lines)):
            response = client.response()
            self.assertEqual(response["id"], request["id"])
            self.assertTrue(response["result"] or request["method"] == "shutdown", request)
        self.assertEqual(client.close(), 0)


unittest.main()
