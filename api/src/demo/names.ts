// For fictional people.
export const FIRST_NAMES = ['Alex', 'Kim', 'Robin', 'Sam', 'Toni', 'Charlie', 'Noa', 'Luca', 'Mika', 'Jules', 'Sascha'];
export const LAST_NAMES = ['Example', 'Sample', 'Beispiel', 'Muster', 'Voorbeeld', 'Exemple', 'Esempio', 'Ejemplo'];
