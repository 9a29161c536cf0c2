"""`python -m tilework.runtime.probe ARCH`: list the cards, or exit 1 if none is an ARCH.

It is a process of its own, because a process can hold only one GPU runtime.
"""

import json
import sys

from tilework.runtime.host import Device, DeviceError


def main(arch: str) -> None:
    try:
        device = Device(arch)
    except DeviceError as error:
        sys.exit(str(error))
    if device.arch != arch:
        sys.exit(f"no {arch} card; found: {device.arch}")
    print(json.dumps({"name": device.name, "cards": device.cards()}))


if __name__ == "__main__":
    main(sys.argv[1])
