-- Each role of the JSON object ?1, with each of its names.
SELECT role.key, nullif(iif(role.type = 'array', name.value, role.value), '')
FROM json_each(?1) AS role LEFT JOIN json_each(iif(role.type = 'array', role.value, '[]')) AS name
