const MOST_KEPT = 60;
const LAST_PARAMETER = /^(.*)\/\{(\w+)\}[^{]*$/;

function keep(lists, key, value) {
  const list = lists.get(key) ?? [];
  if (!list.includes(value)) lists.set(key, [...list.slice(-MOST_KEPT), value]);
}

const singular = (name) => name.toLowerCase().replace(/s$/, '');

/** What a caller has learnt from answers: values by their field's name, and records and CSV files by their path. */
export class Known {
  values = new Map();
  records = new Map();
  files = new Map();

  learn({ path }, params, body) {
    if (typeof body === 'string' && body.startsWith('\ufeff')) this.files.set(path, body.split('\n', 4).join('\n'));
    if (typeof body !== 'object' || body === null) return;
    const lists = Object.entries(body).filter(([, part]) => Array.isArray(part));
    for (const [name, items] of [['list', [body]], ...lists]) {
      const collection = name === 'list' ? path : `${path}/${name}`;
      for (const item of items.slice(0, 20)) {
        const id = item?.id ?? item?.orgunitID ?? item?.code ?? item?.key;
        if (id === undefined) continue;
        keep(this.records, collection, { params, id });
        keep(this.values, `${singular(collection.split(/[/-]/).at(-1))}id`, id);
      }
    }
    this.learnFields(body);
  }

  learnFields(value, name = '') {
    if (Array.isArray(value)) for (const item of value.slice(0, 10)) this.learnFields(item, name);
    else if (typeof value === 'object')
      for (const [key, part] of Object.entries(value ?? {})) this.learnFields(part, key);
    else keep(this.values, singular(name), value);
  }

  valuesOf(name, { path }) {
    const own = /^ids?$/.test(name) && (this.records.get(path) ?? this.records.get(path.replace(/\/[^/]+$/, '')));
    return own ? own.map(({ id }) => id) : (this.values.get(singular(name)) ?? []);
  }

  /** The path parameters of a record that exists, as far as one is known. */
  paramsFor(path, dice) {
    const [, collection, name] = LAST_PARAMETER.exec(path) ?? [];
    if (!name) return {};
    const record = dice.pick(this.records.get(collection) ?? []);
    return record ? { ...record.params, [name]: record.id } : this.paramsFor(collection, dice);
  }

  /** An export or a template of the things that this path imports. */
  filesFor(path) {
    return [...this.files].filter(([from]) => from.startsWith(path.replace(/\/import$/, ''))).map(([, file]) => file);
  }
}
