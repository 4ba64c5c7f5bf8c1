"""Talks to Moment under Node."""

import json
import os
import subprocess
from pathlib import Path


class Oracle:
    def __init__(self):
        self._node = subprocess.Popen(
            ["node", str(Path(__file__).with_name("driver.js"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, "TZ": "UTC"},
        )

    def ask(self, locale, questions):
        print(json.dumps([locale, list(questions)]), file=self._node.stdin, flush=True)
        return json.loads(self._node.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._node.communicate()
