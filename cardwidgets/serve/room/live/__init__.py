"""A walkthrough that a whole class answers, led by the teacher or each at their own pace."""
