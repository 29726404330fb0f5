interface Table {
  /** The language of the local names. */
  language: string;
  /** `GeoNames code:customary code:local name:English name`. A name is left out where the one before it serves. */
  states: string;
}

/** The countries whose states GeoNames numbers in its own way, or names only in English. Codes follow ISO 3166-2. */
export const CUSTOMARY_STATES: Record<string, Table> = {
  AT: {
    language: 'de',
    states: `01:1:Burgenland|02:2:Kärnten:Carinthia|03:3:Niederösterreich:Lower Austria|04:4:Oberösterreich:Upper Austria
      |05:5:Salzburg|06:6:Steiermark:Styria|07:7:Tirol:Tyrol|08:8:Vorarlberg|09:9:Wien:Vienna`,
  },
  AU: { language: 'en', states: '01:ACT|02:NSW|03:NT|04:QLD|05:SA|06:TAS|07:VIC|08:WA' },
  BR: {
    language: 'pt',
    states: `01:AC|02:AL|03:AP|04:AM|05:BA|06:CE|07:DF:Distrito Federal:Federal District|08:ES|11:MS|13:MA|14:MT|15:MG
      |16:PA|17:PB|18:PR|20:PI|21:RJ|22:RN|23:RS|24:RO|25:RR|26:SC|27:SP|28:SE|29:GO|30:PE|31:TO`,
  },
  CA: {
    language: 'fr',
    states: `01:AB|02:BC:Colombie-Britannique:British Columbia|03:MB|04:NB:Nouveau-Brunswick:New Brunswick
      |05:NL:Terre-Neuve-et-Labrador:Newfoundland and Labrador|07:NS:Nouvelle-Écosse:Nova Scotia|08:ON
      |09:PE:Île-du-Prince-Édouard:Prince Edward Island|10:QC:Québec:Quebec|11:SK|12:YT
      |13:NT:Territoires du Nord-Ouest:Northwest Territories|14:NU`,
  },
  CH: {
    language: 'de',
    states: `BS:BS:Basel-Stadt|GE:GE:Genève:Geneva|GR:GR:Graubünden:Grisons|LU:LU:Luzern:Lucerne|SG:SG:St. Gallen
      |ZH:ZH:Zürich`,
  },
  DE: {
    language: 'de',
    states: `01:BW:Baden-Württemberg|02:BY:Bayern:Bavaria|03:HB|04:HH|05:HE:Hessen:Hesse|06:NI:Niedersachsen:Lower Saxony
      |07:NW:Nordrhein-Westfalen:North Rhine-Westphalia|08:RP:Rheinland-Pfalz:Rhineland-Palatinate|09:SL|10:SH|11:BB
      |12:MV|13:SN:Sachsen:Saxony|14:ST:Sachsen-Anhalt:Saxony-Anhalt|15:TH:Thüringen:Thuringia|16:BE:Berlin`,
  },
  ES: {
    language: 'es',
    states: `07:IB:Islas Baleares:Balearic Islands|27:RI|29:MD|31:MC|32:NC:Navarra:Navarre|34:AS|39:CB
      |51:AN:Andalucía:Andalusia|52:AR:Aragón|53:CN:Canarias:Canary Islands|54:CM:Castilla-La Mancha
      |55:CL:Castilla y León:Castile and León|56:CT:Cataluña:Catalonia|57:EX|58:GA|59:PV:País Vasco:Basque Country
      |60:VC:Comunidad Valenciana:Valencia`,
  },
  FR: {
    language: 'fr',
    states: `11:IDF|24:CVL|27:BFC|28:NOR:Normandie:Normandy|32:HDF|44:GES|52:PDL|53:BRE:Bretagne:Brittany
      |75:NAQ:Nouvelle-Aquitaine|76:OCC|84:ARA|93:PAC|94:20R:Corse:Corsica`,
  },
  IT: {
    language: 'it',
    states: `01:65|02:77:Basilicata|03:78|04:72|05:45|06:36|07:62|08:42|09:25:Lombardia:Lombardy|10:57:Marche|11:67
      |12:21:Piemonte:Piedmont|13:75:Puglia:Apulia|14:88:Sardegna:Sardinia|15:82:Sicilia:Sicily|16:52:Toscana:Tuscany
      |17:32|18:55|19:23:Valle d'Aosta:Aosta Valley|20:34`,
  },
  JP: {
    language: 'ja',
    states: `12:01:北海道|03:02:青森県|16:03:岩手県|24:04:宮城県|02:05:秋田県|44:06:山形県|08:07:福島県|14:08:茨城県
      |38:09:栃木県|10:10:群馬県|34:11:埼玉県|04:12:千葉県|40:13:東京都|19:14:神奈川県|29:15:新潟県|42:16:富山県
      |15:17:石川県|06:18:福井県|46:19:山梨県|26:20:長野県|09:21:岐阜県|37:22:静岡県|01:23:愛知県|23:24:三重県
      |35:25:滋賀県|22:26:京都府|32:27:大阪府|13:28:兵庫県|28:29:奈良県|43:30:和歌山県|41:31:鳥取県|36:32:島根県
      |31:33:岡山県|11:34:広島県|45:35:山口県|39:36:徳島県|17:37:香川県|05:38:愛媛県|20:39:高知県|07:40:福岡県
      |33:41:佐賀県|27:42:長崎県|21:43:熊本県|30:44:大分県|25:45:宮崎県|18:46:鹿児島県|47:47:沖縄県`,
  },
  MX: {
    language: 'es',
    states: `01:AGU|02:BCN|03:BCS|04:CAM|05:CHP|06:CHH|07:COA|08:COL|09:CMX:Ciudad de México:Mexico City|10:DUR|11:GUA
      |12:GRO|13:HID|14:JAL|15:MEX|16:MIC|17:MOR|18:NAY|19:NLE|20:OAX|21:PUE|22:QUE|23:ROO|24:SLP|25:SIN|26:SON|27:TAB
      |28:TAM|29:TLA|30:VER|31:YUC|32:ZAC`,
  },
  NL: {
    language: 'nl',
    states: `01:DR|02:FR|03:GE|04:GR|05:LI|06:NB:Noord-Brabant:North Brabant|07:NH:Noord-Holland:North Holland|09:UT
      |10:ZE|11:ZH:Zuid-Holland:South Holland|15:OV|16:FL`,
  },
  PL: {
    language: 'pl',
    states: `72:02:Dolnośląskie:Lower Silesia|73:04|74:10:Łódzkie|75:06:Lubelskie|76:08:Lubuskie:Lubusz
      |77:12:Małopolskie:Lesser Poland|78:14:Mazowieckie:Mazovia|79:16:Opolskie|80:18:Podkarpackie:Subcarpathia
      |81:20:Podlaskie|82:22:Pomorskie:Pomerania|83:24:Śląskie:Silesia|84:26|85:28:Warmińsko-Mazurskie:Warmia-Masuria
      |86:30:Wielkopolskie:Greater Poland|87:32:Zachodniopomorskie:West Pomerania`,
  },
  US: { language: 'en', states: 'DC:DC:District of Columbia' },
};
