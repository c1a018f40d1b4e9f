"""A real `starshell serve`, on loopback, that a test can kill and start again."""

import re
import subprocess
import sys


class Host:
    def __init__(self, data, *options):
        self.data, self.options = data, options
        self.port = 0

    def start(self):
        command = [sys.executable, "-m", "starshell", "serve", f"--port={self.port}", f"--data={self.data}"]
        self.process = subprocess.Popen([*command, *self.options], stdout=subprocess.PIPE, encoding="utf-8")
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+))/", self.process.stdout.readline()).groups()
        self.port = int(port)
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()
