const SPELLINGS: Record<string, string> = {
  ä: 'ae',
  ö: 'oe',
  ü: 'ue',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ħ: 'h',
  '&': '+',
  '<': '(',
  '>': ')',
  '[': '(',
  ']': ')',
  '’': "'",
  '"': "'",
  '–': '-',
  '—': '-',
  '€': 'EUR',
};

function respell(character: string): string {
  const small = character.toLowerCase();
  const spelling = SPELLINGS[small];
  if (!spelling) return character;
  return small === character ? spelling : spelling.charAt(0).toUpperCase() + spelling.slice(1);
}

/** Only the characters that every SEPA bank must accept. They are also safe in XML as they are. */
export function sepaText(text: string, maxLength: number): string {
  const plain = text
    .normalize('NFKC')
    .replace(/./gu, respell)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^A-Za-z0-9/?:().,'+-]+/g, ' ')
    .trim();
  return plain.slice(0, maxLength).trimEnd() || 'NOTPROVIDED';
}
