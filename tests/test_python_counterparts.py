"""Each command is a method of the API, and each of its options an argument that reaches it."""

import inspect
import keyword
from pathlib import Path
from unittest.mock import Mock, create_autospec

import pytest

import suchas
from suchas.cli import app

ELSEWHERE = {"db": (suchas.open, "path"), "format": (suchas.Corpus.save, "format")}


def commands_in(group, path=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands_in(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


COMMANDS = dict(commands_in(app))


def method_of(command):
    name = command.replace(" ", "_")
    return getattr(suchas.Corpus, name, None) or getattr(suchas.Corpus, f"{name}_")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_a_method_with_its_arguments(command):
    method = method_of(command)
    parameters = inspect.signature(method).parameters
    places = [own for own in parameters.values() if own.kind != own.KEYWORD_ONLY][1:]
    arguments = [own for own in COMMANDS[command].params if own.param_type_name == "argument"]
    assert len(arguments) <= len(places)
    assert method.__doc__
    assert "return" in method.__annotations__
    for option in (own for own in COMMANDS[command].params if own not in arguments):
        name = option.opts[0].removeprefix("--").replace("-", "_")
        name += "_" * keyword.iskeyword(name)
        if name in parameters:
            default = option.to_info_dict()["default"]
            assert (default or None) == (parameters[name].default or None), name
        else:
            function, own_name = ELSEWHERE[name]
            assert own_name in inspect.signature(function).parameters


def value_for(parameter):
    """Return a value that is not the default. "1" is a number, a name and a file."""
    return getattr(parameter.type, "choices", [None, "1"])[1]


@pytest.fixture(scope="module")
def spy():
    """Stands for `suchas.open`, and refuses a call that the real methods would refuse."""
    corpus = create_autospec(suchas.Corpus, instance=True)
    corpus.__enter__.return_value, corpus.__exit__.return_value = corpus, None
    return Mock(return_value=corpus)


def calls_of(spy, command, *words):
    """Return the plain values that the command gives the API."""
    spy.return_value.reset_mock()
    required = [value_for(own) for own in COMMANDS[command].params if own.required]
    app.main([*command.split(), *required, *words], standalone_mode=False)
    calls = spy.return_value.method_calls
    assert calls[0][0] == method_of(command).__name__
    given = [own for call in calls for own in (*call.args, *call.kwargs.items())]
    return spy.call_args, [own for own in given if isinstance(own, str | list | tuple | Path)]


@pytest.mark.parametrize("command", [name for name in COMMANDS if name != "demo"])
def test_every_option_reaches_the_api(command, spy, tmp_path, monkeypatch):
    monkeypatch.setattr(suchas, "open", spy)
    monkeypatch.chdir(tmp_path)
    Path("1").touch()
    without = calls_of(spy, command)
    for option in (own for own in COMMANDS[command].params if own.param_type_name == "option"):
        words = [option.opts[0], *([] if option.is_flag else [value_for(option)])]
        assert calls_of(spy, command, *words) != without, words
