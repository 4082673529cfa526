"""The shape of the package."""

import grimp


def test_no_module_of_the_core_imports_itself_even_for_types():
    graph = grimp.build_graph("gamenight", cache_dir=None)
    circles = [
        (module, other)
        for module in graph.find_descendants("gamenight.core")
        for other in graph.find_modules_directly_imported_by(module)
        if graph.chain_exists(other, module)
    ]
    assert circles == []
