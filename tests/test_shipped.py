"""The copies that are kept of the package's own YAML."""

from truco_rules.shipped import kept, plain_yaml


def test_a_copy_lasts_until_the_file_or_its_reader_changes(tmp_path):
    (file := tmp_path / "words.yaml").write_text("no: 1")
    (code := tmp_path / "reader.py").write_text("")
    assert kept(str(file), plain_yaml, str(code)) == {"no": "1"} == kept(str(file), len, str(code))
    code.write_text("changed")
    assert kept(str(file), len, str(code)) == 5
    file.write_text("no: 22")
    assert kept(str(file), plain_yaml, str(code)) == {"no": "22"}


def test_it_does_without_a_copy_that_is_damaged_or_cannot_be_written(tmp_path):
    (file := tmp_path / "words.yaml").write_text("a: b")
    (folder := tmp_path / "__pycache__").write_text("not a folder")
    assert kept(str(file), plain_yaml) == {"a": "b"}
    folder.unlink()
    kept(str(file), plain_yaml)
    (copy,) = folder.iterdir()
    copy.write_bytes(copy.read_bytes()[:-3])
    assert kept(str(file), plain_yaml) == {"a": "b"}
