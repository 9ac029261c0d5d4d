"""All of the build that leans on the insides of Pyodide or PyScript.

static/js/runtime/ is its counterpart in the page. tricks.py lists what the two of them do.
"""
