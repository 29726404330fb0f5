export interface DemoCountry {
  code: string;
  dealers: number;
  /** `Town:postcode` or `Town:postcode:state`, largest first. The postcode is one in the town's centre. */
  towns: string;
  streets: string;
  /** Words that names are made of. */
  words: string;
  /** A range that is set aside for fiction, or one that cannot be dialled. `#` is any digit. */
  phone: string;
}

export const DEMO_COUNTRIES: DemoCountry[] = [
  {
    code: 'DE',
    dealers: 400,
    towns: `Berlin:10115, Hamburg:20095, München:80331, Köln:50667, Frankfurt am Main:60311, Stuttgart:70173,
      Düsseldorf:40213, Leipzig:04109, Dortmund:44135, Essen:45127, Bremen:28195, Dresden:01067, Hannover:30159,
      Nürnberg:90402, Bielefeld:33602, Bonn:53111, Münster:48143, Mannheim:68159, Karlsruhe:76133, Augsburg:86150,
      Kiel:24103, Magdeburg:39104, Freiburg im Breisgau:79098, Erfurt:99084, Rostock:18055, Kassel:34117,
      Potsdam:14467, Saarbrücken:66111, Regensburg:93047, Würzburg:97070, Ulm:89073, Cottbus:03046`,
    streets: 'Lindenallee, Marktgasse, Sonnenweg, Gartenstraße, Am Mühlbach, Birkenring, Werkstraße, Alter Postweg',
    words: 'Linden, Falken, Morgenrot, Nordlicht, Eichen, Kranich, Brücken, Wiesen, Turm, Anker, Mühlen, Kompass',
    phone: '+49 30 23125###',
  },
  {
    code: 'AT',
    dealers: 60,
    towns: 'Wien:1010, Graz:8010, Linz:4020, Salzburg:5020, Innsbruck:6020, Klagenfurt:9020, Villach:9500, Wels:4600',
    streets: 'Marillengasse, Almweg, Hauptplatz, Brunnengasse, Auenstraße',
    words: 'Enzian, Gipfel, Marillen, Alm, Zirben, Steinbock, Edelweiß',
    phone: '+43 000 000###',
  },
  {
    code: 'CH',
    dealers: 60,
    towns: 'Zürich:8001, Genève:1204, Basel:4051, Bern:3011, Lausanne:1003, Winterthur:8400, Luzern:6003, Lugano:6900',
    streets: 'Seeweg, Rebgasse, Dorfstrasse, Föhrenweg, Mattenstrasse',
    words: 'Firn, Arven, Murmeli, Gletscher, Bergsee, Föhn, Kristall',
    phone: '+41 00 000 0###',
  },
  {
    code: 'NL',
    dealers: 80,
    towns: `Amsterdam:1012 AB, Rotterdam:3011 AA, Den Haag:2511 AA, Utrecht:3511 AA, Eindhoven:5611 AA,
      Groningen:9711 AA, Tilburg:5038 AA, Nijmegen:6511 AA, Zwolle:8011 AA, Maastricht:6211 AA`,
    streets: 'Molenlaan, Tulpstraat, Havenkade, Dijkweg, Wilgensingel',
    words: 'Polder, Reiger, Duin, Molen, Kompas, Wilgen, Getij',
    phone: '+31 00 000 0###',
  },
  {
    code: 'FR',
    dealers: 140,
    towns: `Paris:75001, Marseille:13001, Lyon:69001, Toulouse:31000, Nice:06000, Nantes:44000, Strasbourg:67000,
      Montpellier:34000, Bordeaux:33000, Lille:59000, Rennes:35000, Reims:51100, Grenoble:38000, Dijon:21000`,
    streets: 'Rue des Tilleuls, Avenue du Soleil, Allée des Cerisiers, Rue du Moulin, Quai des Saules',
    words: 'Lavande, Mistral, Hirondelle, Tournesol, Aurore, Cigale, Chêne, Boussole',
    phone: '+33 1 99 00 ## ##',
  },
  {
    code: 'IT',
    dealers: 120,
    towns: `Roma:00184, Milano:20121, Napoli:80133, Torino:10121, Palermo:90133, Genova:16121, Bologna:40121,
      Firenze:50122, Bari:70121, Verona:37121, Padova:35122, Cagliari:09124`,
    streets: 'Via dei Tigli, Corso del Sole, Via del Mulino, Viale degli Ulivi, Via della Fontana',
    words: 'Girasole, Rondine, Ulivo, Alba, Cipresso, Faro, Bussola, Ginestra',
    phone: '+39 000 000 0###',
  },
  {
    code: 'ES',
    dealers: 110,
    towns: `Madrid:28013, Barcelona:08002, Valencia:46002, Sevilla:41001, Zaragoza:50001, Málaga:29015, Murcia:30001,
      Palma:07001, Bilbao:48001, Valladolid:47001, Granada:18001`,
    streets: 'Calle de los Olmos, Avenida del Sol, Paseo del Molino, Calle de la Fuente, Ronda de los Naranjos',
    words: 'Almendro, Amanecer, Gaviota, Encina, Faro, Brisa, Azahar, Cigüeña',
    phone: '+34 000 000 ###',
  },
  {
    code: 'PL',
    dealers: 90,
    towns: `Warszawa:00-001, Kraków:31-001, Łódź:90-001, Wrocław:50-001, Poznań:61-001, Gdańsk:80-001, Szczecin:70-001,
      Lublin:20-001, Białystok:15-001, Katowice:40-001`,
    streets: 'ul. Słoneczna, ul. Lipowa, ul. Młyńska, ul. Łąkowa, al. Brzozowa',
    words: 'Żuraw, Bursztyn, Jutrzenka, Dąb, Sokół, Źródło, Bocian',
    phone: '+48 00 000 0###',
  },
  {
    code: 'GB',
    dealers: 110,
    towns: `London:WC2N 5DU, Birmingham:B2 4QA, Manchester:M1 1AE, Glasgow:G1 1XQ, Leeds:LS1 1UR, Liverpool:L1 8JQ,
      Bristol:BS1 4ST, Edinburgh:EH1 1YZ, Cardiff:CF10 1EP, Nottingham:NG1 2DT, Belfast:BT1 5GS, Norwich:NR2 1NH`,
    streets: 'Orchard Lane, Mill Road, Market Row, Willow Crescent, Foundry Street',
    words: 'Kestrel, Bramble, Harbour, Oakleaf, Lantern, Heather, Wren, Beacon',
    phone: '+44 20 7946 0###',
  },
  {
    code: 'US',
    dealers: 170,
    towns: `New York:10007:NY, Los Angeles:90012:CA, Chicago:60602:IL, Houston:77002:TX, Phoenix:85004:AZ,
      San Diego:92101:CA, Dallas:75201:TX, Austin:78701:TX, San Francisco:94103:CA, Columbus:43215:OH,
      Seattle:98101:WA, Denver:80202:CO, Boston:02134:MA, Portland:97204:OR, Las Vegas:89101:NV, Atlanta:30303:GA,
      Miami:33130:FL, Minneapolis:55401:MN, Honolulu:96813:HI, Portland:04101:ME`,
    streets: 'Maple Avenue, Sunrise Boulevard, Cedar Street, Commerce Drive, Prairie Road',
    words: 'Bluebird, Summit, Redwood, Daybreak, Canyon, Lakeside, Juniper, Trailhead',
    phone: '+1 202 555 01##',
  },
  {
    code: 'AU',
    dealers: 90,
    towns: `Sydney:2000:NSW, Melbourne:3000:VIC, Brisbane:4000:QLD, Perth:6000:WA, Adelaide:5000:SA, Canberra:2601:ACT,
      Newcastle:2300:NSW, Hobart:7000:TAS, Cairns:4870:QLD, Darwin:0800:NT`,
    streets: 'Wattle Street, Banksia Road, Harbour Parade, Jacaranda Avenue, Station Lane',
    words: 'Wattle, Kookaburra, Banksia, Coral, Ironbark, Rosella, Billabong',
    phone: '+61 2 5550 0###',
  },
  {
    code: 'JP',
    dealers: 70,
    towns: `Tokyo:160-0023, Yokohama:231-0005, Osaka:530-0001, Nagoya:460-0001, Sapporo:060-0001, Fukuoka:810-0001,
      Kyoto:604-8571, Hiroshima:730-0011, Sendai:980-0811`,
    streets: '桜町, 緑町, 本町, 旭町, 若葉台',
    words: 'さくら, ひまわり, あおぞら, つばめ, こもれび, みのり, あさひ',
    phone: '+81 00 0000 0###',
  },
];

export const listed = (text: string): string[] => text.split(',').map((item) => item.trim());
