from django.template import Context, Engine


def test_a_templates_layout_is_not_sent_and_what_users_typed_is(tmp_path):
    (tmp_path / "page.html").write_text(
        '<div\n  class="a"\n  {% if 2 > 1 %}hidden{% endif %}\n>\n  {% if nothing %}x{% endif %}\n</div>\n'
        "<p>\n  <b>One</b>\n  <i>two</i>\n</p>\n<textarea\n>{{ typed }}</textarea>"
    )
    engine = Engine(dirs=[tmp_path], loaders=["volant.templating.Compact"])
    assert engine.get_template("page.html").render(Context({"typed": "a\n  b"})) == (
        '<div class="a" hidden></div> <p><b>One</b> <i>two</i></p> <textarea>a\n  b</textarea>'
    )
