#!/usr/bin/env python3
"""Checks exported projects with PyYAML: check.py [--managed FOLDER] PROJECT...

Every text asset and .meta file must parse, and every reference must lead to an object of the project, of Unity or of a
package. With --managed, Mono's mcs compiles the C# files into the assemblies that the editor would make of them, against
the project's plug-ins and the UnityEngine assemblies in that folder.
"""
import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

RESOURCES = Path(__file__).parents[2] / "export/src/main/resources/io/unbundle/export/project"
OUTSIDE = set(re.findall(r"\t(\w{32})$", (RESOURCES / "package-scripts.tsv").read_text(), re.M)) | {
    "0000000000000000e000000000000000",
    "0000000000000000f000000000000000",
    "f70555f144d8491a825f0804e09c671c",
}
PREDEFINED = re.compile(r"Assembly-(CSharp|UnityScript|Boo)(-firstpass)?")
MAIN_IDS = {
    "ShaderImporter": {4800000},
    "MonoImporter": {11500000},
    "TextScriptImporter": {4900000},
    "AudioImporter": {8300000},
    "VideoClipImporter": {32900000, 32700000},
    "MovieImporter": {15200000},
    "TrueTypeFontImporter": {12800000, 2100000, 2800000},
}


def parse(text):
    return yaml.load(text, yaml.CBaseLoader)


def references(value):
    if isinstance(value, dict) and "fileID" in value:
        yield int(value["fileID"]), value.get("guid")
    elif isinstance(value, (dict, list)):
        for child in value.values() if isinstance(value, dict) else value:
            yield from references(child)


def imported_ids(meta):
    if texture := meta.get("TextureImporter"):
        sprites = {int(sprite["internalID"]) for sprite in texture.get("spriteSheet", {}).get("sprites", [])}
        return {2800000, *sprites, *([21300000] if texture["spriteMode"] == "1" else [])}
    return set().union(*(ids for importer, ids in MAIN_IDS.items() if importer in meta))


def faults(project):
    ids, wanted, plugins = {}, [], set()
    for path in sorted(project.glob("[AP]*/**/*")):
        if not path.is_file() or path.suffix == ".meta":
            continue
        own = set()
        if path.suffix not in (".txt", ".bytes", ".yaml"):
            with path.open("rb") as file:
                is_yaml = file.read(9) == b"%YAML 1.1"
            parts = re.split(r"(?m)^--- !u!\d+ &(-?\d+)$", path.read_text("ascii")) if is_yaml else []
            for file_id, body in zip(parts[1::2], parts[2::2]):
                if int(file_id) in own:
                    yield f"{path}: two objects have the id {file_id}"
                own.add(int(file_id))
                wanted += [(path, own, *reference) for reference in set(references(parse(body)))]
        if project / "Assets" in path.parents:
            meta = parse(Path(f"{path}.meta").read_text("ascii"))
            if meta["guid"] in ids:
                yield f"{path}: another file has its GUID"
            ids[meta["guid"]] = own | imported_ids(meta)
            if "PluginImporter" in meta:
                plugins.add(meta["guid"])
                if PREDEFINED.fullmatch(path.stem):
                    yield f"{path}: the editor builds an assembly of this name itself"
    for path, own, file_id, guid in wanted:
        if file_id and guid not in OUTSIDE and guid not in plugins and file_id not in (ids.get(guid, ()) if guid else own):
            yield f"{path}: {file_id} in {guid or 'this file'} does not exist"


def assembly_of(source, project):
    """Names the assembly that the editor compiles a C# file into."""
    for folder in source.parents:
        if definition := next(folder.glob("*.asmdef"), None):
            return definition.stem
        if folder == project:
            break
    is_early = source.relative_to(project).parts[1] in ("Plugins", "Standard Assets")
    return "Assembly-CSharp-firstpass" if is_early else "Assembly-CSharp"


def compiler_faults(project, managed):
    assemblies = {}
    for source in sorted(project.glob("Assets/**/*.cs")):
        assemblies.setdefault(assembly_of(source, project), []).append(source)
    engine = [*managed.glob("UnityEngine*.dll"), *managed.glob("netstandard.dll")]
    libraries = {path.name: path for path in [*engine, *project.glob("Assets/**/*.dll")]}
    libraries.pop("UnityEngine.UI.dll", None)
    with tempfile.TemporaryDirectory() as folder:
        # The main assembly comes last, and sees all others.
        for name in sorted(assemblies, key=lambda name: name == "Assembly-CSharp"):
            built = Path(folder).glob("*.dll") if name == "Assembly-CSharp" else []
            used = [f"-r:{path}" for path in [*libraries.values(), *built]]
            command = ["mcs", "-target:library", f"-out:{folder}/{name}.dll", *used, *assemblies[name]]
            result = subprocess.run(command, capture_output=True, text=True, check=False)
            if result.returncode:
                yield from (result.stdout + result.stderr).splitlines()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--managed", type=Path)
    parser.add_argument("projects", type=Path, nargs="+")
    args = parser.parse_args()
    found = [fault for project in args.projects for fault in faults(project)]
    if args.managed:
        found += [fault for project in args.projects for fault in compiler_faults(project, args.managed)]
    print(*found, f"{len(args.projects)} projects, {len(found)} faults", sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
