"""Gate 3, a folder of files, the library and the language server, each beside upstream's way."""

import json
import subprocess
import time
from functools import partial
from pathlib import Path
from typing import Any

from timing import Command, Race, Setting, print_heading, print_row, race, seconds

FOLDER_SIZE = 1000
INCREMENTAL_SYNC = 2
URI = "file:///bench.mlir"


class Editor:
    """A client that has one file open, and types a space at its start again and again."""

    def __init__(self, command: Command, module: Path) -> None:
        self.server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                       stderr=subprocess.DEVNULL)
        self.version = 1
        self.send("initialize", {"processId": 1, "rootUri": None, "capabilities": {}}, id=1)
        self.text = module.read_text()
        sync = self.receive()["result"]["capabilities"]["textDocumentSync"]
        self.is_incremental = sync["change"] == INCREMENTAL_SYNC
        self.send("textDocument/didOpen", {"textDocument": {
            "uri": URI, "languageId": "mlir", "version": 1, "text": self.text}})
        self.await_diagnostics()

    def send(self, method: str, params: Any, **more: int) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self) -> Any:
        assert self.server.stdout
        length = int(self.server.stdout.readline().partition(b":")[2])
        self.server.stdout.readline()
        return json.loads(self.server.stdout.read(length))

    def await_diagnostics(self) -> None:
        while self.receive().get("params", {}).get("version") != self.version:
            pass

    def edit(self) -> float:
        """A server that takes no ranges gets the whole text."""
        self.version += 1
        self.text = " " + self.text
        place = {"line": 0, "character": 0}
        typed = {"range": {"start": place, "end": place}, "text": " "}
        start = time.perf_counter()
        self.send("textDocument/didChange", {
            "textDocument": {"uri": URI, "version": self.version},
            "contentChanges": [typed if self.is_incremental else {"text": self.text}]})
        self.await_diagnostics()
        return time.perf_counter() - start

    def close(self) -> None:
        self.server.kill()
        self.server.communicate()


def race_editors(setting: Setting, module: Path) -> Race:
    editors = [Editor([setting.llvm / "mlir-lsp-server"], module),
               Editor([setting.irgate, "lsp"], module)]
    result, = race(setting.rounds, editors[0].edit, editors[1].edit)
    for editor in editors:
        editor.close()
    return result


def race_commands(rounds: int, peer: Command, ours: Command) -> Race:
    return race(rounds, partial(seconds, peer), partial(seconds, ours))[0]


def race_on_folder(setting: Setting) -> Race:
    folder = setting.scratch / "folder"
    folder.mkdir()
    texts = [module.read_bytes() for module in setting.modules("small")]
    for number in range(FOLDER_SIZE):
        (folder / f"{number}.mlir").write_bytes(texts[number % len(texts)])
    loop = 'for file in "$1"/*.mlir; do "$0" --mlir-to-llvmir "$file" || exit; done'
    return race_commands(1, ["sh", "-c", loop, setting.llvm / "mlir-translate", folder],
                         [setting.irgate, "check", folder])


def print_race(path: str, peer: str, result: Race) -> None:
    print_row(path, peer, f"{result.peer_ms:.0f} ms", f"{result.our_ms:.1f} ms",
              f"{result.ratio:.1f}x")


def compare_interfaces(setting: Setting) -> None:
    print_heading("path", "beside", "upstream", "irgate", "ratio")
    for module in setting.modules("gpu"):
        serialize: Command = [setting.llvm / "mlir-opt", "--gpu-module-to-binary=format=isa",
                              module]
        print_race(f"`check` with gate 3, {module.stem}", "`--gpu-module-to-binary`",
                   race_commands(setting.rounds, serialize, [setting.irgate, "check", module]))
    print_race(f"`check` on {FOLDER_SIZE} small files", "a loop over `mlir-translate`",
               race_on_folder(setting))
    module = setting.workloads / "large/c-O0.mlir"
    print_race(f"the shared library, {module.stem}", "`mlir-translate`",
               race_commands(setting.rounds, setting.peer(module), [setting.embed, module]))
    print_race(f"edit to diagnostics, {module.stem}", "`mlir-lsp-server`",
               race_editors(setting, module))
