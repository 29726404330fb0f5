-- compose.yaml has PostgreSQL run this at its first start. Dealerhub owns its database, and is no superuser.
\getenv password POSTGRES_PASSWORD
create role dealerhub login password :'password';
create database dealerhub owner dealerhub;

-- The superuser had the same password. Now it can sign in only from inside the container.
alter role postgres password null;
