"""Records of trade, work and care are told as what they are, and no party to one becomes its subject."""

import pytest

from realizer import Realizer, Table

REALIZER = Realizer(genre="text", today="2026-06-15")

RECORDS = {
    "a debt": ({"debtor": "Ash Mill", "creditor": "Tor Coal", "amount_owed": 900}, "Ash Mill owes Tor Coal 900"),
    "a refund is no return": ({"refund_id": "R-4", "amount_usd": 12, "order_id": "A-9"}, "Refund R-4 is for $12"),
    "a cart": ({"shopper": "Ann Lee", "items": ["mug", "lamp"], "abandoned": True}, "Ann Lee's cart"),
    "a blood panel": ({"patient": "Ann Lee", "ldl": 120, "hdl": 50}, "LDL of 120"),
    "a scan": ({"patient": "Ann Lee", "modality": "CT", "body_part": "chest"}, "Ann Lee's CT scan covered the chest"),
    "an idle machine": ({"machine_id": "M-2", "oee_pct": 70, "operating_hours": 40, "state": "idle"}, "is idle"),
    "a delay and its cause": (
        {"train_no": "R 5", "platform": 2, "delay_minutes": 12, "delay_reason": "signal fault"},
        "is delayed by 12 minutes because of a signal fault",
    ),
    "a bus is no flight": (
        {"operator": "Greyway", "from": "Ely", "to": "York", "seats_left": 4, "departure": "08:15"},
        "runs from Ely to York",
    ),
    "an innings": ({"batter": "Ann Lee", "runs": 40, "balls": 31, "sixes": 2}, "scored 40 runs off 31 balls"),
    "an option": ({"underlying": "ABC", "type": "put", "strike": 40, "open_interest": 90}, "The ABC put option"),
    "a journal entry": ({"debit_account": "Rent", "credit_account": "Cash", "amount": 80}, "debits Rent"),
    "a job offer": ({"candidate": "Ann Lee", "base_salary": 50000, "signing_bonus": 900}, "The offer to Ann Lee"),
    "costs are not counted": ({"employee": "Ann Lee", "airfare": 300, "lodging": 200, "meals": 80}, "80 for meals"),
}


@pytest.mark.parametrize(("cells", "words"), RECORDS.values(), ids=RECORDS)
def test_a_record_is_told_in_the_words_of_its_kind(cells, words):
    assert words in REALIZER.realize(Table(cells))
