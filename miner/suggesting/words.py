"""What a name hints at. The data decides; a name only tips the balance, and an unknown one costs nothing."""

import re
import unicodedata
from functools import lru_cache

_WORDS = {
    "basket": r"basket|transa[ck]|invoice|order|receipt|ticket|session|visit|\b(bill|cart|check|stay|trip)\b|admission"
    r"|encounter|\b(tid|txn|bon|beleg)|bestell|rechnung|auftrag|comm?and[ae]|fa[ck]tur|panier|pedido|\bvent[ae]\b"
    r"|venda|ordine|scontrino|zamowien|paragon|заказ|чек|订单|訂單|交易|单号|注文|伝票|주문",
    "item": r"item|produ[ck]?t|produk|prodott|produit|goods|\bsku|stock ?code|barcode|barras|arti[ck]|\bware\b"
    r"|\bparts?\b|\bpage|\burl|request|\bdish|drug|medic|course|film|movie|track\b|song|\bbook\b"
    r"|товар|towar|商品|产品|產品|品名|상품",
    "customer": r"\bcust(?!.* ref)|partner|matricula|client|member|\buser|buyer|patient|student|shopper|visitor|patron"
    r"|borrower|e ?mail|\bcard\b|\bip\b|kunde|klant|klient|клиент|покупател|客户|客戶|会员|用户|顧客|고객",
    "group": r"[ck]ategor|group|grupp?[eo]|depart[ae]?ment|aisle|genre|famil|brand|rayon|категор|类别|分类|カテゴリ",
    "name": r"name|title|titel|titre|titulo|descri|label|bezeichnung|libelle|\bnom(e|bre)?\b|naam|nama|nazwa|назван|名",
    "id": r"(\b(id|no|nr|num|number|code|zip|phone|sku|ref|fk)|key|nummer|numero|codigo|codice|[a-z]{4}nr)"
    r"\b|#|编号|番号|号$",
    "time": r"date|time|creat|placed|\bat\b|\bts\b|datum|zeit|fecha|\bdata\b|дата|日|时间",
    "later": r"ship|deliver|requir|\bdue|updat|modif|return|cancel|birth|expir|\bend|liefer|livr|devolu|stock",
    "segment": r"countr|region|store|\bshop\b|branch|location|channel|segment|market|\bland\b|filiale|pays|pais"
    r"|vendor|stall|magasin|tienda|loja|магазин|门店|国家|店舗",
    "status": r"stat(us|e|ut|o)\b|estado|\b(type|typ|tipo|kind|method|mode|option|service)\b|payment|cashier|server"
    r"|staff|employee|статус|状态",
    "outcome": r"^(is )?(outcome|target|label|result|status|y)$|fail|error|defect|fraud|churn|surviv"
    r"|\bdefault(ed)?$",
    "undone": r"cancel(?!l?ing)|\bvoid|refund|\breturn(ed|s)?\b|storn|retour|erstatt|\b(ge)?ann?ul|rembours|devol"
    r"|devuelt|reembols|estorn|отмен|возврат|取消|退[款货]|作废|返品",
    "quantity": r"\bq(ty|te|td)|quanti|\bunits\b|\bcounts?\b|menge|anzahl|cantidad|aantal|ilosc|количеств|数量|수량",
    "price": r"price|\bprc\b|\bcost|preis|prix|precio|preco|prezzo|prijs|harga|cena|цена|单价|単価|价格|価格",
    "total": r"total|amount|revenue|\bamt\b|\bsales$|betrag|umsatz|summe|montant|importe|\bvalor|ventes"
    r"|сумма|金额|金額|销售额|금액",
    "net": r"\bnet(t?o)?\b|liquido|\bpaid|实收|实付",
    "list price": r"gross|brut|\blist\b|compare|regular|original|\bcost|kosten|\bcout|costo|coste|custo\b|einkauf|成本",
    "discount": r"discount|\bdisc\b|rabatt|remise|descuento|desconto|sconto|korting|скидк|折扣",
    "expense": r"profit|margin|marge|\btax|\bvat\b|\b[it]va\b|mwst|steuer|\bfee|shipping|freight|commission|\btip"
    r"|refund|weight|gewicht|poids|peso|berat|\bkg\b|重量|税|利润",
    "rate": r"%|percent|pct|rate|prozent",
}


def words_of(name: str) -> list[str]:
    """OrderID, order_id and Order-Id are all order, id. Latin letters lose their accents."""
    parted = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    plain = "".join(
        unicodedata.normalize("NFD", letter)[0] if letter < "\u0250" else letter for letter in parted.casefold()
    )
    return re.findall(r"[^\W_]+|[#%]", plain)


@lru_cache(4096)
def meanings_of(name: str) -> frozenset[str]:
    text = " ".join(words_of(name[:200]))
    return frozenset(meaning for meaning, pattern in _WORDS.items() if re.search(pattern, text))
