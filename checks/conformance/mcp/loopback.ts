// Loaded into the suite, whose mock servers would otherwise listen on every interface.
import dns from 'node:dns';
import { Server } from 'node:net';

const LOOPBACK = '127.0.0.1';

// The suite reads its port right after `listen(0)`, so binding must stay synchronous, and `listen` looks its host up.
const lookup = dns.lookup;
Object.assign(dns, {
  lookup(hostname: string, options: dns.LookupOptions, callback: (...result: unknown[]) => void) {
    if (hostname !== LOOPBACK || !options.all) return Reflect.apply(lookup, dns, [hostname, options, callback]);
    return callback(null, [{ address: LOOPBACK, family: 4 }]);
  },
});

const listen = Reflect.get(Server.prototype, 'listen');
Server.prototype.listen = function (this: Server, port: unknown, ...rest: unknown[]): Server {
  if (typeof port !== 'number') throw new Error('The suite listens in a way that is not known to stay on loopback.');
  return Reflect.apply(listen, this, [port, LOOPBACK, ...rest.filter((argument) => typeof argument === 'function')]);
} as Server['listen'];
