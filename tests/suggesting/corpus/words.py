"""What businesses sell, and what their exports call things."""

# The second name of each looks like a fee or a status, and is not.
GOODS = {
    "café": "Latte|Silver tips tea|Espresso|Croissant|Bagel|Mocha|Scone|Brownie|Muffin|Toastie|Flat white|Soup|Chai",
    "supermarket": "Milk|Beef tips|Bread|Eggs|Butter|Apples|Rice|Coffee|Pasta|Cheddar|Onions|Yoghurt|Flour|Bananas",
    "web shop": "Mug|Shipping box|Candle|Tote bag|Poster|Notebook|Lamp|Vase|Scarf|Postcard|Apron|Cushion|Clock",
    "pharmacy": "Aspirin|Cotton tips|Ibuprofen|Plasters|Zinc|Eye drops|Antacid|Gauze|Lozenges|Sun cream|Iodine|Saline",
    "hospital": "Blood count|Discharge review|X-ray|ECG|MRI|Biopsy|Suture|Dialysis|Ultrasound|CT scan|Cast|Infusion",
    "library": "Emma|The Return of the Native|I, Claudius|Ulysses|Walden|Kim|Dracula|Go Down, Moses|Ivanhoe|Faust",
    "music": "Bolero|Post Horn Serenade|Nimrod|Air, in D|Finlandia|Mars|Clair de lune|Waltz, op. 64|Largo|Egmont",
    "parts": "Bolt M6|Return spring|Nut M6|Washer, flat|Bearing|Gasket|O-ring|Shaft|Bracket|Rivet|Hose clamp|Valve",
}
SIZES = ("", " small", " large", " classic")

_ROLES = (
    "order line position name code category customer day clock moment store quantity price gross discount net cost tax"
    " status cashier payment note weight address kind items"
)
_HEADERS = {
    "English": "Order ID|Line ID|Line|Product|SKU|Category|Customer|Date|Time|Sold at|Store|Qty|Unit price|Gross sales"
    "|Discount|Net sales|Cost|Tax|Status|Cashier|Payment|Notes|Weight|Address|Customer type|Products",
    "terse": "inv_no|row_id|seq|descr|stock_cd|dept|acct|dt|tm|created_at|site|qty|unit_prc|gross_amt|disc_amt|net_amt"
    "|cogs|vat|state|clerk|tender|memo|wt|addr|acct_type|contents",
    "misleading": "Name|Transaction ID|Item #|Title|Reference|Product type|Account|Day|Hour|Created|Order source|Units"
    "|Price|Amount|Discount amount|Total|Total cost|Taxes|Financial status|Served by|Transaction type|Description"
    "|Item weight|Shipping|Segment|Details",
    "German": "Bonnummer|Zeilen-ID|Pos|Bezeichnung|Artikelnr|Warengruppe|Kunde|Datum|Uhrzeit|Zeitpunkt|Filiale|Menge"
    "|Einzelpreis|Betrag vor Rabatt|Rabatt|Umsatz|Einkaufswert|MwSt|Status|Kassierer|Zahlart|Notiz|Gewicht|Anschrift"
    "|Kundenart|Waren",
    "French": "Commande|ID ligne|Ligne|Libellé|Référence|Rayon|Client|Date|Heure|Horodatage|Magasin|Quantité"
    "|Prix unitaire|Montant brut|Remise|Montant net|Coût|TVA|Statut|Caissier|Paiement|Remarque|Poids|Adresse"
    "|Type de client|Articles",
    "Spanish": "Pedido|ID línea|Línea|Producto|Código|Categoría|Cliente|Fecha|Hora|Fecha y hora|Tienda|Cantidad|Precio"
    "|Importe bruto|Descuento|Importe neto|Coste|IVA|Estado|Cajero|Pago|Notas|Peso|Dirección|Tipo de cliente|Artículos",
    "Portuguese": "Venda|ID linha|Linha|Produto|Código|Categoria|Cliente|Data|Hora|Data e hora|Loja|Quantidade|Preço"
    "|Valor bruto|Desconto|Valor líquido|Custo|Imposto|Situação|Operador|Pagamento|Observação|Peso|Endereço"
    "|Tipo de cliente|Itens",
    "Chinese": "订单号|明细编号|行号|商品名称|商品编码|类别|会员号|日期|时间|下单时间|门店|数量|单价|原价金额|折扣"
    "|实付金额|成本|税额|状态|收银员|支付方式|备注|重量|地址|会员类型|商品列表",
    "Welsh": "Archeb|Cofnod|Llinell|Nwydd|Cod|Adran|Cwsmer|Dyddiad|Amser|Pryd|Siop|Nifer|Pris|Crynswth|Gostyngiad"
    "|Talwyd|Traul|Treth|Cyflwr|Ariannwr|Taliad|Nodyn|Pwysau|Cyfeiriad|Math|Nwyddau",
}
HEADERS = {language: dict(zip(_ROLES.split(), names.split("|"), strict=True)) for language, names in _HEADERS.items()}

# An order that stands, and two that do not. Other languages' tills write these in English.
STATUSES = {
    "terse": ("COMPLETE", "VOID", "REFUND"),
    "misleading": ("paid", "voided", "refunded"),
    "German": ("abgeschlossen", "storniert", "erstattet"),
    "French": ("payée", "annulée", "remboursée"),
    "Spanish": ("completado", "cancelado", "reembolsado"),
    "Portuguese": ("concluída", "cancelada", "devolvida"),
    "Chinese": ("已完成", "已取消", "已退款"),
}
ENGLISH_STATUSES = ("Completed", "Cancelled", "Returned")
FEES = {
    "German": ("Versandkosten", "Trinkgeld"),
    "French": ("Frais de port", "Pourboire"),
    "Spanish": ("Gastos de envío", "Propina"),
    "Portuguese": ("Frete", "Gorjeta"),
    "Chinese": ("运费", "配送费"),
}
ENGLISH_FEES = ("POSTAGE", "Shipping", "Tip", "Delivery fee", "Service charge")
ATTRIBUTES = {
    "Region": ("North", "South", "East", "West"),
    "Spend": ("Under $20", "$20-$50", "$50-$1,000"),
    "Household": ("single", "couple", "family"),
    "Work": ("employed", "student", "retired", "at home"),
    "Housing": ("owns", "rents"),
    "Travel": ("car", "bus", "bike", "foot"),
}
