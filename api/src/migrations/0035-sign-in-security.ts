export const signInSecurity = `
delete from sessions;
alter table sessions
  alter column id type text,
  add column device text,
  add column started_at timestamptz not null,
  add column wrong_passwords integer not null default 0;

alter table users
  drop constraint users_sign_in_code_check,
  add constraint users_sign_in_code_check check (sign_in_code in ('OFF', 'EMAIL', 'SMS', 'APP'));

create table authenticators (
  user_id integer primary key references users,
  secret text not null,
  last_step integer not null,
  wrong_codes integer not null default 0,
  tried_at timestamptz not null
);
`;
