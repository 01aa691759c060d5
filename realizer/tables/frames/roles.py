"""The roles that a frame can declare: what a slot means to the other stages, however it is spelled or worded."""

from enum import StrEnum


class Role(StrEnum):
    """A frame with the role "death date" gives the dates of a life, and one with "gender" gives the pronoun."""

    NAME = "name"  # says nothing new when it repeats the subject's name
    NAME_PART = "name part"
    TYPE = "type"  # what the subject is: its value shows the kind of subject
    STATUS = "status"
    GENDER = "gender"
    CITIZENSHIP = "citizenship"
    SPORT = "sport"
    ADDRESS = "address"
    PLACE = "place"  # places follow each other after commas: "in Austin, Texas"
    TERRITORY = "territory"  # a place that holds other places
    NEARBY = "nearby"
    START = "start"
    END = "end"
    MOMENT = "moment"
    BIRTH = "birth"  # a date or a place
    BIRTH_DATE = "birth date"
    BIRTH_PLACE = "birth place"
    DEATH = "death"  # a date or a place
    DEATH_DATE = "death date"
    DEATH_PLACE = "death place"
    DEATH_CAUSE = "death cause"
    KILLER = "killer"
    BURIAL_PLACE = "burial place"
    VENERATION = "veneration"
    FATHER = "father"
    MOTHER = "mother"
    PARENT = "parent"
    SPOUSE = "spouse"
