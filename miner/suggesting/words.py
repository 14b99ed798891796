"""What a name hints at. The data decides; a name only tips the balance, and an unknown one costs nothing."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, TypeAlias

Meaning: TypeAlias = Literal[
    "basket", "item", "customer", "group", "name", "id", "time", "later", "segment", "quantity", "price", "total"
]

_WORDS: dict[Meaning, str] = {
    "basket": r"basket|transa[ck]|invoice|order|receipt|ticket|session|visit|\bbill\b|\bcart\b|\b(tid|txn|bon|beleg)"
    r"|bestell|rechnung|auftrag|commande|factur|panier|pedido|\bvent[ae]|venda|ordine|scontrino|zamowien"
    r"|paragon|заказ|чек|订单|訂單|交易|单号|注文|伝票|주문",
    "item": r"item|produ[ck]?t|prodott|produit|goods|\bsku|stock ?code|arti[ck]|\bware\b|\bpart|\bpage|\bdish"
    r"|film|movie|track|\bbook\b|товар|towar|商品|产品|產品|品名|상품",
    "customer": r"\bcust|client|member|\buser|buyer|patient|student|shopper|visitor|e ?mail|kunde|klant|klient"
    r"|клиент|покупател|客户|客戶|会员|用户|顧客|고객",
    "group": r"[ck]ategor|group|grupp?[eo]|depart[ae]?ment|aisle|genre|famil|brand|rayon|категор|类别|分类|カテゴリ",
    "name": r"name|title|titel|titre|titulo|descri|label|bezeichnung|libelle|\bnom(e|bre)?\b|naam|nazwa|назван|名",
    "id": r"(\b(id|no|nr|num|number|code|zip|phone|sku|ref|fk)|key|nummer|numero|codigo|codice|[a-z]{4}nr)"
    r"\b|#|编号|番号|号$",
    "time": r"date|time|creat|placed|\bat\b|\bts\b|datum|zeit|fecha|\bdata\b|дата|日|时间",
    "later": r"ship|deliver|requir|\bdue|updat|modif|return|cancel|birth|expir|\bend|liefer|livr",
    "segment": r"countr|region|store|\bshop\b|branch|location|channel|segment|market|\bland\b|filiale|pays|pais"
    r"|magasin|tienda|loja|магазин|门店|国家|店舗",
    "quantity": r"\bq(ty|te|td)|quanti|\bunits\b|\bcount\b|menge|anzahl|cantidad|aantal|ilosc|количеств|数量|수량",
    "price": r"price|\bcost|preis|prix|precio|preco|prezzo|prijs|cena|цена|单价|単価|价格|価格",
    "total": r"total|amount|revenue|\bsales$|profit|betrag|umsatz|summe|montant|importe|\bvalor|сумма|金额|金額|금액",
}


def words_of(name: str) -> list[str]:
    """OrderID, order_id and Order-Id are all order, id. Latin letters lose their accents."""
    parted = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    plain = "".join(
        unicodedata.normalize("NFD", letter)[0] if letter < "\u0250" else letter for letter in parted.casefold()
    )
    return re.findall(r"[^\W_]+|#", plain)


@lru_cache(4096)
def meanings_of(name: str) -> frozenset[Meaning]:
    text = " ".join(words_of(name[:200]))
    return frozenset(meaning for meaning, pattern in _WORDS.items() if re.search(pattern, text))
