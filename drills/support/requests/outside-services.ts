import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const STORE_LIST =
  'name,street,zipcode,city,country,lat,lng\nExample,Main Street 1,10115,Berlin,DE,52.53,13.38\n';
export const POSTCODES = 'DE\t10115\tBerlin\tBerlin\tBE\t\t00\tBerlin\t11000\t52.5323\t13.3846\t4\n';

function answerTo(path, body) {
  if (path === '/translate') return JSON.stringify({ text: JSON.parse(body).text });
  return path.startsWith('/postcodes/') ? POSTCODES : STORE_LIST;
}

/** One loopback server that stands in for every outside service, and for every address that a request names. */
export async function startOutsideServices() {
  const server = createServer(async (request, response) => response.end(answerTo(request.url, await text(request))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const withDefaults =
    'MAP_STYLE MAPBOX_STYLE MAPBOX_SCRIPT MAPBOX_STYLESHEET MAPBOX_GEOCODING RECAPTCHA ANALYTICS DEEPL';

  return {
    url,
    environment: {
      ...Object.fromEntries(withDefaults.split(' ').map((name) => [`${name}_URL`, url])),
      POSTCODES_URL: `${url}/postcodes`,
      TRANSLATION_URL: `${url}/translate`,
      SMS_URL: `${url}/sms`,
      ALLOW_PRIVATE_URLS: 'on',
    },
    /** For `JSON.stringify`: moves every web address to this server. */
    moveUrls(_key, value) {
      const address = typeof value === 'string' && URL.parse(value.trim());
      if (!address?.host || value.startsWith(`${url}/`)) return value;
      const origin = address.protocol === 'https:' ? url.replace('http', 'https') : url;
      return `${origin}${address.pathname}${address.search}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
