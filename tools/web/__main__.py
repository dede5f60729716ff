"""Build the browser page, serve it on this machine and open it."""

import argparse
import contextlib
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path

from tools.web.server import open_server
from tools.web.site import check_folder, download_size, site_files, write_site
from twotenjack.errors import UserError

PORT = 21011  # always the same, as a browser keeps a save for each address


def main(words: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dev.py web", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--out", type=Path, metavar="DIR", help="only build, into this folder")
    choice.add_argument("--port", type=int, default=PORT, help=f"serve here (default: {PORT})")
    options = parser.parse_args(words)
    try:
        if options.out:
            _build(options.out.expanduser())
        else:
            _serve(options.port)
    except UserError as error:
        print(f"dev.py web: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"dev.py web: cannot use {error.filename}: {error.strerror}.", file=sys.stderr)
        return 1
    return 0


def _build(folder: Path) -> None:
    check_folder(folder)
    files = site_files()
    write_site(folder, files)
    print(f"Built the site in {folder}. A visit takes {download_size(files) // 1000} KB, gzipped.")


def _serve(port: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        try:
            server = open_server(Path(folder), port)
        except (OSError, OverflowError) as error:
            raise UserError(
                f"cannot serve on port {port}: {error}\nChoose another with --port."
            ) from None
        with server, contextlib.suppress(KeyboardInterrupt):
            write_site(Path(folder), site_files())
            address = f"http://localhost:{server.server_port}/"
            print(f"The game is at {address}. Ctrl-C stops the server.", flush=True)
            # Opening some browsers returns only when they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            server.serve_forever()


if __name__ == "__main__":
    sys.exit(main())
