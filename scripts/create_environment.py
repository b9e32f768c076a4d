"""Creates a conda-forge environment with py-rattler, where there is no conda client.

Usage: create_environment.py PREFIX SPEC...
"""

from __future__ import annotations

import asyncio
import sys

from rattler import MatchSpec, VirtualPackage, install, solve


async def create(prefix: str, specs: list[str]) -> None:
    print("Resolving the packages", file=sys.stderr)
    # Lenient parsing reads conda's "name=version=build".
    pins = [MatchSpec(spec, strict=False) for spec in specs]
    records = await solve(["conda-forge"], pins, virtual_packages=VirtualPackage.detect())
    megabytes = sum(record.size or 0 for record in records) / 1e6
    print(f"Installing {len(records)} packages, {megabytes:.0f} MB", file=sys.stderr)
    # Emscripten's package writes its configuration in a link script.
    await install(records, prefix, execute_link_scripts=True)


if __name__ == "__main__":
    asyncio.run(create(sys.argv[1], sys.argv[2:]))
