from django import template

from chargen.services import tonight

register = template.Library()
register.filter(tonight.under_way)
