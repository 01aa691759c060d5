"""The commonest records say no more than each spelling of a column gives."""

import pytest

from realizer import Realizer, Table

REALIZER = Realizer(genre="text", today="2026-06-15")

CASES = [
    ("code=A15|discount_percent=15|minimum_order=40|valid_until=2024-12-31|active=yes", "expiry date", "expired"),
    ("invoice_number=31|bill_to=Fig|hours=18|total_due=1350", "1,350", "due in"),
    ("tenant=Ann Lee|month=March 2024|rent=1200|paid=1200", "1,200 paid", "paid in"),
    ("vendor_id=V-2|vendor_name=Fig|bill_date=2024-04-08|net_amount=420|vat=84", "vendor ID V-2", "(ID"),
    ("name=Ann Lee|job_title=Nurse|ward=Oncology|band=5|contract_type=Permanent", "Oncology ward", "district"),
    ("booking_ref=H7|lead_passenger=Al Fox|destination=Rome|departure_date=2024-10-19|nights=7", "departure", "ended"),
    ("campground=Elm Lake|site_number=27|reserved_by=Al Fox|arrival=2024-07-04|nights=3", "booking", "Lake has"),
    ("brand=Oru|model=A5|storage_gb=128|ram_gb=6|screen_size=6.4 in", "6 GB of RAM", "computer"),
    ("incident_id=I-4|date=2024-03-07|location=Yard|severity=Minor|reported_by=Al Fox", "occurred", "Fox on"),
    ("Account Name=Fig|Industry=Food|Account Owner=Al Fox|Employees=42", "account owner is Al Fox", "owned"),
    ("event=Spring Gala|date=2024-04-20|venue=Elm Hall|cost=12000|guests=200", "cost of 12,000", "tickets"),
    ("order_id=A-1|customer=Ann Lee|status=Processing|ship_date=2024-03-04", "ship date", "hipped"),
    ("sku=B-1|item_name=Front brake pads|unit_cost=22|warehouse=East|quantity=6", "pads (SKU B-1) have", " has "),
    ("sku=B-2|item_name=Box of nails|unit_cost=22|warehouse=East|quantity=6", "(SKU B-2) has", " have "),
    ("guest=Helen and Tom Lee|rsvp=Pending|table=7", "Lee have the RSVP status", "replied"),
    ("student=Al Fox|emergency_contact=Jo Fox|relationship=Aunt|phone=555-0164", "contact number", "phone number"),
    ("child=Bo Lee|age=3|room=Otters|days_attending=Monday, Friday", "in the Otters room", "attendings"),
    ("claim_number=C-5|patient=Al Fox|insurer=Fig|amount_billed=340", "the patient Al Fox", "filed by"),
    ("invoice=1001|customer=Ann Lee|date=2024-01-02|amount=300|status=Void|reason=Duplicate", "1001", "credit"),
    ("employee=Tran, Kim|gross_pay=1512|net_pay=1268", "payslip shows", "payslip,"),
    ("family=The Okonkwos|adults=2|rsvp=Yes", "are attending", " is "),
    ("expense_id=X3|employee=Al Fox|amount=26|approver=Bo Roy|status=Pending", "as the approver", "pproved by"),
    ("name=Cable|price=9.99|category=Parts|sold=1200", "1,200", "sold in"),
    ("name=Ann Lee|title=Mrs|email=a@example.com|phone=555-0100|company=Fig", "the title Mrs", "a Mrs"),
    ("payment_id=P3|customer=Al Fox|amount=500|type=Deposit", "Deposit", "by deposit"),
    ("shipment=S3|origin=Leeds|destination=Paris|carrier=Fig|weight=4 kg|status=Pending", "Leeds", "was sent"),
    ("common_name=Fern|light=Low indirect|watering=Every 2-3 weeks", "light and watering every 2-3", "Every"),
]


@pytest.mark.parametrize(("cells", "said", "unsaid"), CASES)
def test_a_common_record_keeps_its_meaning(cells, said, unsaid):
    text = REALIZER.realize(Table(dict(cell.split("=") for cell in cells.split("|"))))
    assert said in text
    assert unsaid not in text
